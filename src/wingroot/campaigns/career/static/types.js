// What the server says of a career (campaigns/career/logbook.py).

/**
 * @typedef {{post: string, name: string, flights: number, health: string}} Airman
 * @typedef {{day: string, serial: string, air_minutes: number, crew: Airman[], news: string[]}} Station
 * @typedef {{serial: string, crew: {name: string, health: string}[], outcome: string, score: number, minutes: number, story: string[]}} Entry
 * @typedef {{man: Airman, day: string, fate: string}} Honoured
 * @typedef {{mission: number | null, names: Record<string, {was: string, now: string}>}} Plan
 * @typedef {import("wingroot/pages/career.js").LogbookProps<Logbook, Plan>} Props
 */

/**
 * @typedef {object} Logbook
 * @property {Station} station
 * @property {string[]} posted
 * @property {{day: string, duty: string, entry: Entry}[]} flights
 * @property {Record<string, number>} totals
 * @property {Honoured[]} honours
 * @property {Record<string, string>} missions
 */

export {};
