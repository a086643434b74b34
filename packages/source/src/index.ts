export { type Language, languageOf } from './language.ts';
export { UnreadableSource } from './syntax/unreadable.ts';
