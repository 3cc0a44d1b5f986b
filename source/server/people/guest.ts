import {idOfReturnCode, isKeyless, privateCodeLength, randomCode} from './codes.js';

/** Someone who is here now. They are a person whom the server knows, or the holder of a return code. */
export type Guest = {
	/** Who they are in a new seat: a person's id, or a hash of a return code. */
	readonly id: string;
	readonly name: string;
	/** What limits count them under. */
	readonly network: string;
	/** Every id whose seats are theirs. */
	ids(): string[];
	/** Undefined for a seat that they have as a person. */
	returnCodeFor(id: string): string | undefined;
	/** They have typed a return code that has a seat. It may change their `id`. */
	adopt(returnCode: string): void;
	/** Their seat has gone to a newer visit of their own. */
	readonly onReplaced: () => void;
};

/** Enough to know a guest by, after they have gone too. */
export type Named = Pick<Guest, 'id' | 'name'>;

type Options = Pick<Guest, 'name' | 'network' | 'onReplaced'> & {
	readonly personId?: string | undefined;
};

export function createGuest({name, personId, network, onReplaced}: Options): Guest {
	const returnCodes = new Map<string, string | undefined>();
	let id: string = personId ?? keep(randomCode(privateCodeLength));
	if (personId) returnCodes.set(personId, undefined);

	function keep(returnCode: string): string {
		returnCodes.set(idOfReturnCode(returnCode), returnCode);
		return idOfReturnCode(returnCode);
	}

	return {
		get id(): string {
			return id;
		},
		name,
		network,
		ids: (): string[] => [...returnCodes.keys()],
		returnCodeFor: (seatId: string): string | undefined => returnCodes.get(seatId),
		adopt(returnCode: string): void {
			const adopted = keep(returnCode);
			if (isKeyless(id)) id = adopted;
		},
		onReplaced,
	};
}
