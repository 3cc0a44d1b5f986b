import type {ProvingEngine} from '../engine/prover.js';
import type {ShowGuest} from '../ui/show-guest.js';
import type {Limits} from './limits.js';
import type {AuthorizedKeys} from './ssh/authorized-keys.js';
import type {HostKey} from './ssh/host-key.js';
import type {Venue} from './venue.js';

/** What all connections share. */
export type House = {
	readonly hostKey: HostKey;
	/** Undefined lets anyone in. */
	readonly authorizedKeys: AuthorizedKeys | undefined;
	readonly limits: Limits;
	readonly engine: ProvingEngine;
	readonly venue: Venue;
	readonly showGuest: ShowGuest;
	readonly isBusy: () => boolean;
};
