import type {ReactElement} from 'react';
import type {LinkCode} from '../../../protocol/visit.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Prose} from '../../kit/prose.js';
import {useSelectableText} from '../../kit/use-selectable-text.js';
import {useView} from '../../runtime/view.js';
import {useKeys} from '../../shell/use-keys.js';

export function LinkScreen({command, name, minutes}: LinkCode): ReactElement {
	useSelectableText();
	return (
		<Page title="Link another computer" keys={useKeys([])}>
			<Prose
				{...pageRoom(useView().size)}
				passages={[
					{text: `To be ${name} on another computer too, run this there:`, isOptional: true},
					{text: command, bold: true},
					{text: `It works once, for ${minutes} minutes. Keep it private.`},
				]}
			/>
		</Page>
	);
}
