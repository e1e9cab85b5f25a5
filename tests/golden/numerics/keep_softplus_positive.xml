<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>3</dim></port></output></layer>
<layer id="1" name="s/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="s/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_softplus_positive"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"><dim>3</dim></port></output></layer>
<layer id="3" name="s/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="s/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_softplus_positive"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="5" name="s/Sigmoid" type="Sigmoid" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="keep_softplus_positive"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="6" name="s/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="s/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_softplus_positive"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="8" name="s/SoftPlus_1" type="SoftPlus" version="opset4"><rt_info><attribute name="mo_workarounds" version="0" value="keep_softplus_positive"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="9" name="s" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_softplus_positive"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim></port><port id="1" precision="FP32"><dim>3</dim></port><port id="2" precision="FP32"><dim>3</dim></port></input><output><port id="3" precision="FP32" names="s"><dim>3</dim></port></output></layer>
<layer id="10" name="y" type="Log" version="opset1"><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>3</dim></port></output></layer>
<layer id="11" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="1" to-layer="9" to-port="2"/>
<edge from-layer="9" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="11" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
