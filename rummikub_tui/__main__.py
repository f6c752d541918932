import sys

from rummikub_tui.cli import main

sys.exit(main())
