"""The peers' answers: python peer.py INPUT.json TASK. It prints them as JSON, with the processor time taken."""
import functools
import json
import logging
import sys
import time


def wordlist(words):
    columns = ["doculect", "concept", "form", "tokens", "cogid", "family"]
    rows = (
        [w["language"], w["concept"], "".join(w["sounds"]), w["sounds"], w.get("set", 0), w.get("family", "")]
        for w in words
    )
    return dict(enumerate([columns, *rows]))


def reconstruction(task):
    """LingRex's support vector machine, in each of the codings that List, Forkel & Hill (2022) found best."""
    from lingrex.reconstruct import PatternReconstructor, transform_alignment
    from sklearn.svm import SVC

    words = [{**w, "concept": s["id"], "set": n + 1} for n, s in enumerate(task["training"]) for w in s["words"]]
    answers = []
    for language in dict.fromkeys(q["wanted"] for q in task["questions"]):
        model = PatternReconstructor(wordlist(words), language, ref="cogid", fuzzy=False)
        coding = functools.partial(transform_alignment, align=True, **task["coding"])
        model.fit(clf=SVC(kernel="linear"), onehot=True, func=coding)
        for n, q in enumerate(task["questions"]):
            if q["wanted"] == language:
                sounds = model.predict([w["sounds"] for w in q["words"]], [w["language"] for w in q["words"]])
                answers.append((n, [s for s in sounds if s != "-"]))
    return [sounds for _, sounds in sorted(answers)]


def patterns(words):
    from lingpy import Alignments
    from lingrex.copar import CoPaR
    from lingrex.util import add_structure

    aligned = Alignments(wordlist(words), ref="cogid", transcription="form")
    aligned.align()
    add_structure(aligned, model="cv", ref="cogid")
    copar = CoPaR(aligned, ref="cogid", structure="structure", transcription="form")
    copar.get_sites()
    copar.cluster_sites()
    copar.sites_to_pattern()
    return len(copar.clusters)


def loans(words):
    """The groups of words that LingRex finds in several families, with the settings of List & Forkel (2022)."""
    from lingpy import Wordlist
    from lingrex.borrowing import external_cognates

    table = Wordlist(wordlist(words))
    external_cognates(table, cognates="cogid", ref="loan", threshold=0.35)
    return [table[n + 1, "loan"] for n in range(len(words))]


def donor(pairs):
    """LingPy's SCA distance of each pair, which is the classical method of Miller & List (2023)."""
    from lingpy import Pairwise

    aligned = Pairwise([(" ".join(a), " ".join(b)) for a, b in pairs])
    aligned.align(distance=True)
    return [distance for _, _, distance in aligned.alignments]


def trees(matrix):
    """DendroPy's two trees, each as the lengths of the paths between every two languages."""
    import io
    import dendropy

    size = range(len(matrix))
    text = "\n".join(["," + ",".join(f"L{i}" for i in size)] + [f"L{i}," + ",".join(map(repr, matrix[i])) for i in size])
    distances = dendropy.PhylogeneticDistanceMatrix.from_csv(io.StringIO(text))
    taxa = [distances.taxon_namespace.get_taxon(f"L{i}") for i in size]
    # DendroPy settles ties in the order of a set, which differs from run to run.
    distances._mapped_taxa = taxa
    paths = {"nj": distances.nj_tree(), "upgma": distances.upgma_tree()}
    paths = {name: tree.phylogenetic_distance_matrix() for name, tree in paths.items()}
    return {name: [[own.patristic_distance(a, b) for b in taxa] for a in taxa] for name, own in paths.items()}


logging.disable(logging.WARNING)
with open(sys.argv[1], encoding="utf-8") as file:
    given = json.load(file)
__import__("dendropy" if sys.argv[2] == "trees" else "lingrex.copar")
start = time.process_time()
answer = globals()[sys.argv[2]](given)
print(json.dumps({"answer": answer, "seconds": time.process_time() - start}))
