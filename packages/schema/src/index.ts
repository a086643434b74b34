export type { SchemaFinding } from './findings.ts';
export type { SchemaData, SchemaReport } from './report.ts';
export { judgeMigrations, schema } from './schema.ts';
