"""Finds policies. Start at `engine`; docs/search.md tells how the steps work together.

Reading a question   query, from: wording, spelling, thesaurus, situations (cosine), asking, names; lexicon
Ranking              ranking, from: relevance (presence, fit) and standing; lookup; suggestions; explanation
The index in memory  live, which holds an index of: entries, keywords, phrases (pairs), names, standing, vectors
Building it          indexing, from: terms, embedders (latent), chroma
For other code       retriever, needs
"""
