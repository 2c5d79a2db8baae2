"""Prints a language's commonest word forms, each with its lemma and its frequency. Usage: word-forms.py TAG"""

import statistics
import sys

import simplemma
import wordfreq

FORMS = 150_000
ONLY_ENGLISH = "black night world house little street white book water king".split()

tag = sys.argv[1]
frequencies = wordfreq.get_frequency_dict({"hr": "sh"}.get(tag, tag))
english = wordfreq.get_frequency_dict("en") if tag != "en" else {}
# Every list holds some English. Words that only English has show how much, and names and titles add as much again.
quoted = 2 * statistics.median(frequencies.get(word, 0) / english.get(word, 1) for word in ONLY_ENGLISH)
for form, frequency in list(frequencies.items())[:FORMS]:
    if form.isalpha():
        frequency = max(frequency - quoted * english.get(form, 0), frequency / 20)
        # wordfreq folds the case of a final sigma too.
        form = form[:-1] + "ς" if form.endswith("σ") else form
        print(form, simplemma.lemmatize(form, {"hr": "hbs"}.get(tag, tag)), f"{frequency:.3g}", sep="\t")
