// What the host's formats share.
import * as v from 'valibot';
import {guestName} from '../ssh/names.js';

/** Milliseconds on the server's clock. A wild one would put every game's clock out, so it is bounded. */
export const time: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

/** Most names are plain, and thousands are read at the start. */
export const storedName: v.GenericSchema<string> = v.pipe(
	v.string(),
	v.transform(text => (/^[\w.-]{1,12}$/.test(text) ? text : guestName(text))),
);
