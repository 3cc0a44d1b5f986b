import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {
	explainMissingLibsql,
	libsqlBuilds,
} from '../../../source/server/database/missing-libsql.js';

test.each([
	['ERR_MODULE_NOT_FOUND', 'linux-x64', /\. Install connect-four again/],
	['MODULE_NOT_FOUND', 'win32-arm64', /no build for win32-arm64, so host on another machine\.$/],
	['ERR_MODULE_NOT_FOUND', 'freebsd-x64', /no build for freebsd-x64/],
	['ERR_DLOPEN_FAILED', 'win32-x64', /Visual C\+\+ Redistributable, which it needs\.$/],
	['ERR_DLOPEN_FAILED', 'linux-x64', /host on a newer one\.$/],
])('%s on %s has its own cure', (code, machine, cure) => {
	expect(explainMissingLibsql(Object.assign(new Error('no'), {code}), machine)).toMatch(cure);
});

test('the builds that are named are the ones that libsql has', () => {
	const lock = JSON.parse(
		readFileSync(new URL('../../../package-lock.json', import.meta.url), 'utf8'),
	);
	const names = Object.keys(lock.packages['node_modules/libsql'].optionalDependencies);
	expect(new Set(names.map(name => /\/(\w+-\w+)/.exec(name)[1]))).toEqual(new Set(libsqlBuilds));
});
