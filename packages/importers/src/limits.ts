const MIB = 1024 * 1024;

/** Of a file, and of the events unpacked from a blob report. */
export const MAX_BYTES = 256 * MIB;
export const MAX_BYTES_TEXT = `${MAX_BYTES / MIB} MiB`;
/** Of XML elements, JSON values and TAP subtests. */
export const MAX_DEPTH = 500;
/** Of the lines that Go's blocks span, or the branches that counts stand for: a few bytes can ask for any number. */
export const MAX_EXPANDED = 10_000_000;
