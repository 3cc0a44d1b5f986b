import type {Guest} from '../people/guest.js';
import type {PeopleQuota} from '../people/people.js';
import type {HostServices} from '../services.js';
import type {Endpoint} from '../ssh/addresses.js';
import type {Countdown} from './countdown.js';

/** What holds for the whole of one visit. */
export type VisitContext = {
	readonly services: HostServices;
	readonly guest: Guest;
	/** The fingerprint of the key that they came with. */
	readonly key?: string | undefined;
	/** Where this guest's friend should connect. */
	readonly endpoint: Endpoint;
	/** The limit that keeps a guest who has a key from being remembered. */
	readonly quota?: PeopleQuota | undefined;
	readonly isBusy: () => boolean;
};

/** What a scene is made from. */
export type SceneContext = VisitContext & {readonly countdown: Countdown};
