name: rivescript-perl
suite: rivescript
roles: [interpreter]
language: Perl
homepage: https://github.com/aichaos/rivescript-perl
issues: https://github.com/aichaos/rivescript-perl/issues
needs:
  - command: perl
    probe: [perl, -MRiveScript, -e, "1"]
    install: Perl and its RiveScript module (cpan RiveScript, or Debian's librivescript-perl)
# This runs the system's module. For a working copy, add env: {PERL5LIB: /path/to/rivescript-perl/lib}.
run: [perl, "{dir}/shim.pl"]
