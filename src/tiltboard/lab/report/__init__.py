"""A balance report: one offline page about many matches between bots."""
