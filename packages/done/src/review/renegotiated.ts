/** A decision that stood in the code, as it was and as it is. Without `after`, it is gone. */
export type Renegotiated = {
  kind: 'guard' | 'default' | 'limit' | 'pin';
  file: string;
  line?: number;
  before: string;
  after?: string;
};
