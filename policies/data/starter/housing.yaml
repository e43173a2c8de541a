shared: {}
policies: {}
