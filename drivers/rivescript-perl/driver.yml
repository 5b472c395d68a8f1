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
# This runs the system's module.
run: [perl, "{dir}/shim.pl"]
