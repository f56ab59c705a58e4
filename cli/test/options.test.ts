import { expect, test } from 'vitest';
import { createProgram } from '../src/program.ts';

/** What the option's parser makes of the text, without running the command. */
function parse(commandName: string, flag: string, text: string) {
  const command = createProgram().commands.find((each) => each.name() === commandName)!;
  return command.options.find(({ long }) => long === flag)!.parseArg!(text, undefined);
}

test.each([
  ['character', '--count'],
  ['highlights', '--count'],
  ['rollback', '--to'],
])('%s %s refuses 0, which its request would take for the default', (command, flag) => {
  expect(parse(command, flag, '1')).toBe(1);
  expect(() => parse(command, flag, '0')).toThrow('Give 1 or more.');
});

test.each(['--port', '--http-port', '--metrics-port'])('serve %s takes a port, or 0', (flag) => {
  expect(['0', '65535'].map((text) => parse('serve', flag, text))).toEqual([0, 65_535]);
  expect(() => parse('serve', flag, '65536')).toThrow('from 0 to 65535');
});
