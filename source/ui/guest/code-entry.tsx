import {type ReactElement, useLayoutEffect, useState} from 'react';
import {Page} from '../kit/page.js';
import {strong} from '../kit/theme/theme.js';
import {useView} from '../runtime/view.js';
import {useKeys} from '../use-keys.js';
import {Prose} from './prose.js';
import type {CodeScene, ScreenProps} from './scene.js';

type Props = ScreenProps<CodeScene> & {readonly allowPaste: (isAllowed: boolean) => void};

const longestCode: number = 12;

/** Of a whole `ssh … join CODE` command pasted in, only the code is kept. No code has an O in it. */
function extend(typed: string, character: string): string {
	return (typed + character.toUpperCase()).replace(/.*JOIN/, '').slice(-longestCode);
}

export function CodeEntry({scene, visit, allowPaste}: Props): ReactElement {
	const {glyphs} = useView().theme;
	const [typed, setTyped] = useState('');
	useLayoutEffect(() => {
		allowPaste(true);
		return (): void => allowPaste(false);
	}, [allowPaste]);

	function submit(): void {
		setTyped('');
		visit.join(typed);
	}

	useKeys(key => {
		if (key === 'escape') visit.leave();
		else if (key === 'enter' && typed !== '') submit();
		else if (key === 'backspace') setTyped(typed.slice(0, -1));
		else if (/^[a-z\d]$/.test(key)) setTyped(extend(typed, key));
	});

	return (
		<Page
			title="Join with a code"
			keys={[
				['enter', 'join'],
				['esc', 'back'],
			]}
		>
			<Prose
				paragraphs={[
					{text: 'Type the code that your friend sent, or your own return code.', isOptional: true},
					{text: `${glyphs.pointer} ${typed}_`, style: strong},
					scene.problem ? {text: scene.problem} : undefined,
				]}
			/>
		</Page>
	);
}
