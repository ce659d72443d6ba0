from canasta.server.games.searches.arranging import arrangements as arrangements  # TRANSITION
