"""What crosses the border: roster files, print, the archive, share links and the API."""
