export { type SuggestData, suggest } from './suggest.ts';
