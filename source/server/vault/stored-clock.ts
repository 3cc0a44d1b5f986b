import * as v from 'valibot';
import {accept} from '../../rules/result.js';
import {parseFields} from '../../storage/fields.js';
import {type Clock, second, setClock} from '../clock.js';
import type {Format} from './contents.js';
import {time} from './fields.js';
import type {Vault} from './vault.js';

const schema = v.object({version: v.literal(1), time});

const clockFormat: Format<number> = {
	kind: 'clock',
	version: 1,
	fieldsOf: now => ({time: now}),
	read(fields) {
		const parsed = parseFields(schema, fields);
		return parsed.ok ? accept(parsed.value.time) : parsed;
	},
};

/** After a kill, the clock goes back by at most this, which is in every mover's favour. */
const beat: number = 10 * second;

/** A clock that carries on from where the last server stopped, and from no earlier than `floor`. */
export function resumeClock(vault: Vault, running: Clock, floor: number): Clock & {stop(): void} {
	const {shelf, found} = vault.open(clockFormat);
	const clock = setClock(running, Math.max(floor, ...found));
	const note = (): void => shelf.put('server', clock.now());
	let cancel: () => void;

	function keepBeating(): void {
		note();
		cancel = clock.at(clock.now() + beat, keepBeating);
	}

	keepBeating();
	return {
		...clock,
		stop(): void {
			cancel();
			note();
		},
	};
}
