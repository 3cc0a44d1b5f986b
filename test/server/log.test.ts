import {expect, test} from 'vitest';
import {createLog} from '../../source/server/log.js';

test('an event is one line, with the time and no control characters', () => {
	const lines = [];
	const log = createLog(
		line => lines.push(line),
		() => new Date(0),
	);
	log('one\ntwo\u001b[2J\u202e');
	expect(lines).toEqual(['1970-01-01T00:00:00Z one?two?[2J?\n']);
});
