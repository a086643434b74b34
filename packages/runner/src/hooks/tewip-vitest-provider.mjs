// Vitest kills its workers without an exit event. A coverage provider is told when a worker has finished a file;
// this one uses that moment, and leaves the measuring to tewip-v8.cjs.
const nothing = () => undefined;

export function takeCoverage() {
  Reflect.get(globalThis.process ?? {}, Symbol.for('tewip.saveCoverage'))?.();
}

export function getProvider() {
  /** @type {object} */
  let options = {};
  return {
    name: 'tewip',
    /** @param {{ config: { coverage: object } }} vitest */
    initialize(vitest) {
      options = { ...vitest.config.coverage, reporter: [], thresholds: undefined };
    },
    resolveOptions: () => options,
    clean: nothing,
    onAfterSuiteRun: nothing,
    generateCoverage: nothing,
    reportCoverage: nothing,
  };
}

export default { takeCoverage, getProvider };
