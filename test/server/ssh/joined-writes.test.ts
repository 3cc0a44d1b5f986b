import {Writable} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {joinWrites} from '../../../source/server/ssh/joined-writes.js';

test('what is written together leaves together, and before the end', async () => {
	const sent = [];
	const socket = new Writable({
		writev(parts, done) {
			sent.push(parts.map(({chunk}) => chunk).join(''));
			done();
		},
	});
	joinWrites(socket);
	for (const part of ['length', 'body', 'tag']) socket.write(part);
	await setImmediate();
	socket.write('good');
	socket.end('bye');
	await setImmediate();
	expect(sent).toEqual(['lengthbodytag', 'goodbye']);
});
