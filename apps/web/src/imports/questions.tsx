import { Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { FirstOf } from "#ui/first-of.tsx";
import { Section } from "#ui/page.tsx";
import { placeOf, type Question } from "./preview.ts";

/** Each keeps its question, which the preview stops asking once it has an answer. */
export type Answers = ReadonlyMap<string, { question: Question; text: string }>;

const SECRET = /password|passphrase|private_key/;

interface QuestionsProps {
  open: readonly Question[];
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function Questions({ open, answers, onChange }: QuestionsProps): ReactNode {
  const all = [...open, ...[...answers.values()].map(({ question }) => question)];
  const questions = [...new Map(all.map((question) => [question.name, question])).values()].toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  if (questions.length === 0) return null;
  return (
    <Section
      title="Questions"
      description="The files do not hold these values. What needs one is left out until it has it."
    >
      <FirstOf items={questions} noun="question" count={20}>
        {(shown) =>
          shown.map((question) => (
            <Textarea
              key={question.name}
              label={question.name}
              description={`For ${question.argument}${question.written ? `, written as ${question.written}` : ""} in ${placeOf(question)}`}
              placeholder="Its value"
              autosize
              maxRows={4}
              spellCheck={false}
              autoComplete="off"
              classNames={{ input: SECRET.test(question.argument) ? "mono concealed" : "mono" }}
              value={answers.get(question.name)?.text ?? ""}
              onChange={(event) =>
                onChange(new Map(answers).set(question.name, { question, text: event.currentTarget.value }))
              }
            />
          ))
        }
      </FirstOf>
    </Section>
  );
}
