// What the builder writes before service-worker.js.
declare const BUILD: { page: string; files: Record<string, string> };
