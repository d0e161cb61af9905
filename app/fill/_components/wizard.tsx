'use client';

import { useEffect, useState } from 'react';
import { Loading } from '@/app/_components/blank';
import { PageHeading } from '@/app/_components/page-heading';
import { useAddress } from '@/app/_components/use-address';
import { useDraft } from '@/app/_components/use-draft';
import { useWords } from '@/app/_language/language-context';
import { type Answers, answersSchema, draftOf, noAnswers, unmatched } from './answers';
import { ColumnsStep } from './columns-step';
import { RowsStep } from './rows-step';
import { SheetStep } from './sheet-step';
import { StepList } from './step-list';
import { TemplateStep } from './template-step';

export function Wizard() {
  const { fill: words } = useWords();
  const [answers, setAnswers] = useState(noAnswers);
  const [hasStarted, setStarted] = useState(false);
  const isRead = useDraft('batch', answersSchema, hasStarted ? null : answers, setAnswers);
  const [get, changeAddress] = useAddress();
  const template = get('template');
  // A template that was chosen among the files joins what was said before.
  useEffect(() => {
    if (!isRead || !template) return;
    setAnswers((now) => ({ ...now, ...unmatched, template, format: undefined, describes: false, step: 'sheet' }));
    changeAddress({ template: '' });
  }, [isRead, template, changeAddress]);

  const props = { answers, change: (changes: Partial<Answers>) => setAnswers((now) => ({ ...now, ...changes })) };
  const draft = draftOf(answers);
  const { step } = answers;
  return (
    <div className={`mx-auto ${step === 'rows' && draft ? '' : 'max-w-4xl'}`}>
      <PageHeading title={words.title} lead={words.lead}>
        {(answers.sheet || answers.template) && (
          <button type="button" className="button button-quiet -mr-2.5" onClick={() => setAnswers(noAnswers)}>
            {words.startOver}
          </button>
        )}
      </PageHeading>
      <StepList {...props} />
      {!isRead && <Loading />}
      {isRead && step === 'sheet' && <SheetStep {...props} />}
      {step === 'template' && <TemplateStep {...props} />}
      {draft && step === 'columns' && <ColumnsStep {...props} draft={draft} />}
      {draft && step === 'rows' && <RowsStep {...props} draft={draft} onStart={() => setStarted(true)} />}
    </div>
  );
}
