import type {ProvingEngine} from '../engine/prover.js';
import type {GuestScreens} from '../ui/show-guest.js';
import type {Limits} from './limits.js';
import type {HostServices} from './services.js';
import type {AuthorizedKeys} from './ssh/authorized-keys.js';
import type {HostKey} from './ssh/host-key.js';

/** What all connections share. */
export type ServerContext = GuestScreens & {
	readonly hostKey: HostKey;
	/** As the host's file now stands. Undefined lets anyone in. */
	readonly authorizedKeys: () => AuthorizedKeys | undefined;
	readonly limits: Limits;
	readonly engine: ProvingEngine;
	readonly services: HostServices;
	readonly isBusy: () => boolean;
};
