from mordheim_site.cli import main

main()
