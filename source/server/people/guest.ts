import type {Participant} from '../rooms/room.js';
import {idOfReturnCode, isKeyless, privateCodeLength, randomCode} from './codes.js';

/** One visit's guest. They are a person whom the server knows, or the holder of a return code. */
export type Guest = {
	/** Who they are in a new seat. */
	participant(): Participant;
	/** Every id whose seats are theirs. */
	ids(): string[];
	/** Undefined for a seat that they have as a person. */
	returnCodeFor(id: string): string | undefined;
	/** They have typed a return code that has a seat. */
	adopt(returnCode: string): void;
	/** Their seat has gone to a newer visit of their own. */
	readonly onReplaced: () => void;
};

type Options = Omit<Participant, 'id'> &
	Pick<Guest, 'onReplaced'> & {readonly personId: string | undefined};

export function createGuest({name, personId, network, onReplaced}: Options): Guest {
	const returnCodes = new Map<string, string | undefined>();
	let id: string = personId ?? keep(randomCode(privateCodeLength));
	if (personId) returnCodes.set(personId, undefined);

	function keep(returnCode: string): string {
		returnCodes.set(idOfReturnCode(returnCode), returnCode);
		return idOfReturnCode(returnCode);
	}

	return {
		participant: (): Participant => ({id, name, network}),
		ids: (): string[] => [...returnCodes.keys()],
		returnCodeFor: (seatId: string): string | undefined => returnCodes.get(seatId),
		adopt(returnCode: string): void {
			const adopted = keep(returnCode);
			if (isKeyless(id)) id = adopted;
		},
		onReplaced,
	};
}
