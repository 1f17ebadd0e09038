import sys

from c64mine.cli import main

sys.exit(main())
