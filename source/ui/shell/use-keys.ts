import {useView} from '../runtime/view.js';
import {type BoundKey, bind, hintsOf, type KeyHint} from './bindings.js';
import {backKey, helpKey, terminalKeys} from './common-keys.js';
import {useNavigation} from './navigation.js';
import type {About} from './routes.js';
import {useBindings} from './use-bindings.js';

type Options = {
	/** Gives the screen a help key. It is called when the help opens. */
	readonly about?: () => About;
	/** What Esc does, if not closing the screen. */
	readonly onBack?: (() => void) | undefined;
	/** See `useBindings`. */
	readonly occasion?: number;
};

/** Gives a screen its own keys and the common ones, and returns them for its status bar. */
export function useKeys(
	own: readonly BoundKey[],
	{about, onBack, occasion}: Options = {},
): KeyHint[] {
	const {terminal} = useView();
	const navigation = useNavigation();
	const hasOwnEscape = own.some(({keys, applies}) => applies && keys.includes('escape'));
	const back = hasOwnEscape ? undefined : (onBack ?? navigation.close);
	const help = about && ((): void => navigation.overlay('help', {keys: all, ...about()}));
	const all: BoundKey[] = [
		...own,
		...(help ? bind([helpKey], help) : []),
		...(back ? bind([backKey], back) : []),
		...bind(terminalKeys, terminal),
	];
	useBindings(all, occasion);
	// Two ways out are enough for a status bar.
	return hintsOf(help && back ? all.slice(0, -1) : all);
}
