// The umpire's structs, as the server sends them.

/**
 * @typedef {{label: string, left: number, of: number, round: boolean}} Track
 * @typedef {{name: string, facts: string[], tracks: Track[], alarms: string[], cotton: string[], stamp: string, picture: any}} Card
 * @typedef {{name: string, label: string, values: any[], usual: any}} Setting
 * @typedef {{procedure: string, label: string, roles: string[], settings: Setting[], aircraft: number[]}} Offer
 * @typedef {{cards: Card[], buttons: Offer[], chore: Offer | null, end: string}} Panel
 * @typedef {{name: string, aircraft: {name: string, type: any}[]}} Setup
 */

export {};
