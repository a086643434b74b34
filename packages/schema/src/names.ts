import pluralize from 'pluralize';

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase();
}

/** The table that Rails and Laravel give a model. */
export function tableNameOf(model: string): string {
  return pluralize(snakeCase(model));
}
