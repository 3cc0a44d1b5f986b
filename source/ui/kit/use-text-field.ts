import {useLayoutEffect} from 'react';
import {isCharacter} from '../../terminal/keys.js';
import {useView} from '../runtime/view.js';
import {type Binding, type BoundKey, bind} from '../shell/bindings.js';
import {useEveryKey} from '../shell/use-bindings.js';

type Field = {readonly text: string; readonly onChange: (text: string) => void};

const fieldKeys: readonly Binding<Field>[] = [
	{
		keys: ['backspace'],
		help: 'rub out',
		run: ({text, onChange}) => onChange([...text].slice(0, -1).join('')),
	},
	// In a field these are letters like any other.
	{keys: ['q', '?'], help: 'type'},
];

/** Lets the screen be typed and pasted into. Returns keys for it to hand to `useKeys`. */
export function useTextField(field: Field): BoundKey[] {
	const {terminal} = useView();
	useLayoutEffect(() => {
		terminal.allowPaste(true);
		return (): void => terminal.allowPaste(false);
	}, [terminal]);
	useEveryKey(key => {
		if (isCharacter(key)) field.onChange(field.text + key);
	});
	return bind(fieldKeys, field);
}
