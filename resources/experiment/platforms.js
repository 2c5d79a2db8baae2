/* global jatos, plan, make */
/* eslint-disable @typescript-eslint/no-unused-vars -- The later scripts use these. */
// Where the answers go. `send` takes all the answers so far, and `sendAfter` says when it is called before the end.

function saveFile(result) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(result)], { type: 'application/json' }));
  make('a', { href, download: `responses-${result.respondent}.json` }).click();
}

const ownAddress = () => Object.fromEntries(new URLSearchParams(location.search));

/** The milliseconds to wait for a server. DataPipe gives up after a minute. */
const PATIENCE = 65_000;

const PLATFORMS = {
  offline: { open: ownAddress },

  jatos: {
    // JATOS redirects, and hands the first address's parameters on.
    open: () => new Promise((resolve) => jatos.onLoad(() => resolve(jatos.urlQueryParameters ?? {}))),
    sendAfter: 'item',
    send: (result) => jatos.submitResultData(JSON.stringify(result)),
    leave: () => (plan.completionLink ? jatos.endStudyAndRedirect(plan.completionLink) : jatos.endStudy()),
  },

  datapipe: {
    open: ownAddress,
    // DataPipe never replaces a file, so each sending is a file of its own.
    sendAfter: 'block',
    async send(result) {
      const response = await fetch(plan.datapipe.url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        signal: AbortSignal.timeout(PATIENCE),
        body: JSON.stringify({
          experimentID: plan.datapipe.id,
          filename: `responses-${result.respondent}-${result.trials.length}.json`,
          // A new DataPipe experiment refuses data that has no trial_type.
          data: JSON.stringify({ ...result, trial_type: 'kinword' }),
        }),
      });
      if (response.ok) return;
      const { error } = await response.json();
      // The file has arrived before.
      if (!/FILE_EXISTS$/.test(error)) throw new Error(error);
    },
    leave: () => plan.completionLink && location.assign(plan.completionLink),
  },
};
