import {useLayoutEffect} from 'react';
import {isCharacter} from '../../terminal/keys.js';
import {useView} from '../runtime/view.js';
import {type Binding, type BoundKey, bind} from '../shell/bindings.js';
import {useIsFocused} from '../shell/navigation.js';
import {useEveryKey} from '../shell/use-bindings.js';

type Field = {readonly text: string; readonly onChange: (text: string) => void};

/** A letter goes with its accents, and a flag whole. */
function withoutLast(text: string): string {
	return text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);
}

const fieldKeys: readonly Binding<Field>[] = [
	{
		keys: ['backspace'],
		help: 'rub out',
		run: ({text, onChange}) => onChange(withoutLast(text)),
	},
	// In a field these are letters like any other.
	{keys: ['q', '?'], help: 'type'},
];

/** Lets the screen be typed and pasted into, in any script. Returns keys for it to hand to `useKeys`. */
export function useTextField(field: Field): BoundKey[] {
	const {terminal} = useView();
	const isFocused = useIsFocused();
	useLayoutEffect(() => {
		if (!isFocused) return undefined;
		terminal.allowTyping(true);
		return (): void => terminal.allowTyping(false);
	}, [terminal, isFocused]);
	useEveryKey(key => {
		if (isCharacter(key)) field.onChange(field.text + key);
	});
	return bind(fieldKeys, field);
}
