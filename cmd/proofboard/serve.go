package main

import (
	"context"
	"errors"
	"sync"

	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"github.com/proofboard/proofboard/engine/publish"
	"github.com/proofboard/proofboard/engine/session"
	"github.com/proofboard/proofboard/site"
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

// watchFunc hands each new review to show, until ctx ends.
type watchFunc func(ctx context.Context, show func(publish.Review) error) error

// watching publishes each review that watch gives. The open page gets it first, and does not wait for the files.
func (s *serving) watching(
	ctx context.Context, p session.Program, publisher *publish.Publisher, watch watchFunc,
) error {
	if publisher.UpdateBaseline || publisher.History != "" {
		return errors.New("--watch would record every half-finished edit; leave out --update-baseline and --history")
	}
	if err := s.listen(publisher.Dir); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	startServing := sync.OnceFunc(func() { group.Go(func() error { return s.serve(ctx, p) }) })
	show := func(review publish.Review) error {
		if s.server != nil {
			preview, err := site.Preview(review.Run)
			if err != nil {
				return err
			}
			s.server.Show(preview)
			startServing()
		}
		_, err := publisher.Publish(ctx, review)
		return err
	}
	group.Go(func() error { return watch(ctx, show) })
	return group.Wait()
}
