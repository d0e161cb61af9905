import type { Metadata } from 'next';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { appearanceCookie, chooseAppearance } from './_components/appearance';
import { Providers } from './_components/providers';
import { SignIn } from './_components/sign-in';
import { SiteHeader } from './_components/site-header';
import { chooseLanguage, languageCookie, languageTags } from './_language/choose-language';
import './globals.css';

export const metadata: Metadata = { title: 'Octavo' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  // Chosen on the server, so that the first paint and the hydrated page agree.
  const choices = await cookies();
  const appearance = chooseAppearance(choices.get(appearanceCookie)?.value);
  const language = chooseLanguage(choices.get(languageCookie)?.value, (await headers()).get('accept-language'));
  return (
    <html lang={languageTags[language]} data-appearance={appearance}>
      <body>
        <Providers language={language}>
          <SiteHeader appearance={appearance} />
          <main id="content" className="mx-auto max-w-7xl px-4 pb-16 sm:px-6">
            <SignIn>{children}</SignIn>
          </main>
        </Providers>
      </body>
    </html>
  );
}
