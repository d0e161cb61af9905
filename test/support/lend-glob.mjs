// The conformance suite imports fs.globSync, which Node 20 lacks, for a command that the tests do not use.
import { register } from 'node:module';

const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
const fs = asModule("export * from 'node:fs'; export { default } from 'node:fs'; export const globSync = undefined;");
register(
  asModule(
    `export const resolve = (name, context, next) => next(name === 'fs' ? ${JSON.stringify(fs)} : name, context);`,
  ),
);
