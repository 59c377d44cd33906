// Gives the app's modules the English of their features, as `loadFeature` does in a page.

// Node 20 has no navigator, whose languages choose the app's.
globalThis.navigator ??= { languages: ['en'] };
const { findEnglishBy, loadEnglish } = await import('../../src/app/locales/index.ts');
findEnglishBy(() => import('../../src/app/translations/english.ts'));
await loadEnglish();
