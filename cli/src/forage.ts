#!/usr/bin/env node
// First, because Nest needs it and the bundle's chunks do not keep the order of imports.
import 'reflect-metadata';
import { createProgram } from './program.ts';
import { reportError } from './terminal/errors.ts';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportError(error, { json: false });
  process.exit();
});

let command = createProgram();
command.hook('preAction', (_, chosen) => void (command = chosen));
await command.parseAsync().catch((error: unknown) => reportError(error, command.optsWithGlobals()));
