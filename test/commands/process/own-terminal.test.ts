import {expect, test} from 'vitest';
import {getsKeysOnly} from '../../../source/commands/process/own-terminal.js';

test.each([
	['Node 20.20 on Windows', 'win32', '1.46.0', true],
	['Node 22.16 on Windows', 'win32', '1.49.2', true],
	['Node 22.17 on Windows', 'win32', '1.51.0', false],
	['a much later Node on Windows', 'win32', '1.100.0', false],
	['Node 20.20 on Linux', 'linux', '1.46.0', false],
])('it knows whether %s passes on only keys', (_, platform, libuv, isKeysOnly) => {
	expect(getsKeysOnly(platform, libuv)).toBe(isKeysOnly);
});
