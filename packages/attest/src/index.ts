export { type Evidence, type Sealed, type SealOptions, seal, sealer } from './seal.ts';
export type { AttestData } from './show.ts';
export type { Attestation } from './statement.ts';
export { type VerifyData, verify } from './verify.ts';
