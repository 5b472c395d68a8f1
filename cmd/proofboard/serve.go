package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/proofboard/proofboard/engine/session"
	"github.com/proofboard/proofboard/site/serve"
)

// serving is the --serve and --host flags, and the server if they ask for one.
type serving struct {
	flags  *pflag.FlagSet
	host   string
	port   int
	server *serve.Server
}

func serveFlags(flags *pflag.FlagSet) *serving {
	s := &serving{flags: flags}
	flags.IntVar(&s.port, "serve", 0, "afterwards, serve the site on `PORT`")
	flags.Lookup("serve").NoOptDefVal = "8000"
	flags.StringVar(&s.host, "host", "127.0.0.1", "the `ADDRESS` that --serve listens on")
	return s
}

// around takes the port, has write make the site in dir, and then serves it until interrupted.
func (s *serving) around(ctx context.Context, p session.Program, dir string, write func() (int, error)) (int, error) {
	if err := s.listen(dir); err != nil {
		return 0, err
	}
	code, err := write()
	if err != nil || s.server == nil {
		return code, err
	}
	return code, s.serve(ctx, p)
}

func (s *serving) listen(dir string) (err error) {
	if s.flags.Changed("serve") {
		s.server, err = serve.Listen(s.host, s.port, dir)
	}
	return err
}

func (s *serving) serve(ctx context.Context, p session.Program) error {
	p.Terminal.Sayf("Serving the site at %s until Ctrl-C.", s.server.URL())
	return s.server.Serve(ctx)
}
