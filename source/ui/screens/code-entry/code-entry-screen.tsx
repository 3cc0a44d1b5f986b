import {type ReactElement, useState} from 'react';
import {Page, pageRoom} from '../../kit/page.js';
import {Prose} from '../../kit/prose.js';
import {useTextField} from '../../kit/use-text-field.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import type {CodeScene, Visit} from '../../visit.js';

type Props = {readonly visit: Visit; readonly scene: CodeScene};

const longestCode: number = 12;

const joinKey: Binding<() => void> = {
	keys: ['enter'],
	help: 'join the game',
	label: 'join',
	run: join => join(),
};

/** Of a whole `ssh … join CODE` command pasted in, only the code is kept. No code has an O in it. */
function codeIn(text: string): string {
	const letters = text.replace(/[^a-z\d]/gi, '').toUpperCase();
	return letters.replace(/.*JOIN/, '').slice(-longestCode);
}

export function CodeEntryScreen({visit, scene}: Props): ReactElement {
	const {size, theme} = useView();
	const [code, setCode] = useState('');
	const fieldKeys = useTextField({text: code, onChange: text => setCode(codeIn(text))});

	function join(): void {
		setCode('');
		if (code !== '') visit.join(code);
	}

	const keys = useKeys([...fieldKeys, ...bind([joinKey], join)], {onBack: visit.leave});
	return (
		<Page title="Join with a code" keys={keys}>
			<Prose
				{...pageRoom(size)}
				passages={[
					{text: 'Type the code that your friend sent, or your own return code.', isOptional: true},
					{text: `${theme.glyphs.pointer} ${code}_`, bold: true},
					scene.problem !== undefined && {text: scene.problem},
				]}
			/>
		</Page>
	);
}
