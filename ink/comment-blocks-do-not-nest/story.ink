/* outer /* inner */ visible
