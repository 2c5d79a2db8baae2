"""Maps lists of glosses to Concepticon with pysem, by its own table, and with pyconcepticon, by the table given."""
import collections
import json
import sys
import time

from pyconcepticon.glosses import concept_map2
from pysem import to_concepticon

results = []
for case in json.load(open(sys.argv[1], encoding='utf8')):
    glosses, language, known = case['glosses'], case['language'], case['known']
    start = time.process_time()
    found = to_concepticon([{'gloss': gloss} for gloss in glosses], language=language)
    pysem = {'ids': [found[gloss][0][0] if found[gloss] else '' for gloss in glosses], 'seconds': time.process_time() - start}

    lists = collections.Counter()
    for _, count, gloss in known:
        lists[gloss.split('///')[0]] += count
    start = time.process_time()
    found = concept_map2(glosses, [gloss for _, _, gloss in known], freqs=lists, language=language)
    firsts = [found.get_mapping(i).to_keys[:1] for i in range(len(glosses))]
    ids = [known[first[0]][0] if first else '' for first in firsts]
    results.append({'pysem': pysem, 'pyconcepticon': {'ids': ids, 'seconds': time.process_time() - start}})
print(json.dumps(results))
