from lvbgui.app import main

raise SystemExit(main())
