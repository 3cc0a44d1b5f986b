import {idOfReturnCode, isKeyless, randomCode, returnCodeLength} from './codes.js';
import type {Person} from './room.js';

/** One connection's guest. They are known by their key, and by any return code that they hold. */
export type Guest = {
	/** Who they are in a new seat. */
	person(): Person;
	ids(): string[];
	/** Undefined for a seat that their key holds. */
	returnCodeFor(id: string): string | undefined;
	/** They have typed a return code that has a seat. */
	adopt(returnCode: string): void;
	/** Their seat has gone to a newer connection of their own. */
	readonly onReplaced: () => void;
};

type Options = Omit<Person, 'id'> & Pick<Guest, 'onReplaced'> & {readonly key: string | undefined};

export function createGuest({name, key, network, onReplaced}: Options): Guest {
	const returnCodes = new Map<string, string | undefined>();
	let id: string = key ?? hold(randomCode(returnCodeLength));
	if (key) returnCodes.set(key, undefined);

	function hold(returnCode: string): string {
		returnCodes.set(idOfReturnCode(returnCode), returnCode);
		return idOfReturnCode(returnCode);
	}

	return {
		person: (): Person => ({id, name, network}),
		ids: (): string[] => [...returnCodes.keys()],
		returnCodeFor: (seatId: string): string | undefined => returnCodes.get(seatId),
		adopt(returnCode: string): void {
			const adopted = hold(returnCode);
			if (isKeyless(id)) id = adopted;
		},
		onReplaced,
	};
}
